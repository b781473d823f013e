// Part of raylib.h: files, paths, compression and hashes.

// Whole files. A missing or empty one loads as NULL. Saving replaces a file only once the new one is whole.
RLAPI unsigned char *LoadFileData(const char *fileName, int *dataSize);
RLAPI void UnloadFileData(unsigned char *data);
RLAPI bool SaveFileData(const char *fileName, void *data, int dataSize);
RLAPI bool ExportDataAsCode(const unsigned char *data, int dataSize, const char *fileName);  // a C header
RLAPI char *LoadFileText(const char *fileName);
RLAPI void UnloadFileText(char *text);
RLAPI bool SaveFileText(const char *fileName, const char *text);

// Stand-ins for the disk, used by every loader and exporter; NULL removes one. Allocate with MemAlloc.
RLAPI void SetLoadFileDataCallback(LoadFileDataCallback callback);
RLAPI void SetSaveFileDataCallback(SaveFileDataCallback callback);
RLAPI void SetLoadFileTextCallback(LoadFileTextCallback callback);
RLAPI void SetSaveFileTextCallback(SaveFileTextCallback callback);

// Managing files
RLAPI int FileRename(const char *fileName, const char *fileRename);  // 0, or -1 on failure
RLAPI int FileRemove(const char *fileName);                          // 0, or -1 on failure
RLAPI int FileCopy(const char *srcPath, const char *dstPath);        // 1 on success; makes missing directories
RLAPI int FileMove(const char *srcPath, const char *dstPath);        // 0 on success; makes missing directories
RLAPI int FileTextReplace(const char *fileName, const char *search, const char *replacement);  // 1 on success
RLAPI int FileTextFindIndex(const char *fileName, const char *search);                         // a byte offset, or -1
RLAPI bool FileExists(const char *fileName);                                                   // directories count
RLAPI bool DirectoryExists(const char *dirPath);
RLAPI bool IsFileExtension(const char *fileName, const char *ext);  // ".png" or ".png;.jpg", in any letter case
RLAPI int GetFileLength(const char *fileName);                      // bytes; 0 if missing
RLAPI long GetFileModTime(const char *fileName);                    // seconds since 1970

// Paths. A result points into the argument, or into a buffer that the function's next call reuses.
RLAPI const char *GetFileExtension(const char *fileName);       // with the dot; NULL if there is none
RLAPI const char *GetFileName(const char *filePath);            // "a/b.png" gives "b.png"
RLAPI const char *GetFileNameWithoutExt(const char *filePath);  // "a/b.png" gives "b"
RLAPI const char *GetDirectoryPath(const char *filePath);       // "a/b.png" gives "./a"
RLAPI const char *GetPrevDirectoryPath(const char *dirPath);    // "/a/b" gives "/a"
RLAPI const char *GetWorkingDirectory(void);
RLAPI const char *GetApplicationDirectory(void);  // the executable's, ending in a slash
RLAPI int MakeDirectory(const char *dirPath);     // and its parents; 0 on success
RLAPI bool ChangeDirectory(const char *dirPath);
RLAPI bool IsPathFile(const char *path);           // a plain file
RLAPI bool IsFileNameValid(const char *fileName);  // has no character that Windows forbids

// Listing, in no set order. A filter holds extensions (".png;.jpg") and the tags "FILES*", "DIRS*" and "*.*" (both);
// NULL lists the files.
RLAPI FilePathList LoadDirectoryFiles(const char *dirPath);  // files and directories
RLAPI FilePathList LoadDirectoryFilesEx(const char *basePath, const char *filter, bool scanSubdirs);
RLAPI void UnloadDirectoryFiles(FilePathList files);
RLAPI bool IsFileDropped(void);  // on the window, since the last UnloadDroppedFiles
RLAPI FilePathList LoadDroppedFiles(void);
RLAPI void UnloadDroppedFiles(FilePathList files);
RLAPI unsigned int GetDirectoryFileCount(const char *dirPath);
RLAPI unsigned int GetDirectoryFileCountEx(const char *basePath, const char *filter, bool scanSubdirs);

// Raw DEFLATE and Base64. Release results with MemFree; NULL means failure.
RLAPI unsigned char *CompressData(const unsigned char *data, int dataSize, int *compDataSize);
RLAPI unsigned char *DecompressData(const unsigned char *compData, int compDataSize, int *dataSize);
RLAPI char *EncodeDataBase64(const unsigned char *data, int dataSize, int *outputSize);  // the size counts the NUL
RLAPI unsigned char *DecodeDataBase64(const char *text, int *outputSize);

// Hashes. The arrays last until the function's next call.
RLAPI unsigned int ComputeCRC32(unsigned char *data, int dataSize);
RLAPI unsigned int *ComputeMD5(unsigned char *data, int dataSize);     // 4 words, each to be read low byte first
RLAPI unsigned int *ComputeSHA1(unsigned char *data, int dataSize);    // 5 words, high byte first
RLAPI unsigned int *ComputeSHA256(unsigned char *data, int dataSize);  // 8 words, high byte first
