// Part of raylib.h: sound. Volume and pitch are factors, normally 1; pan runs from -1 on the left to 1 on the right.

// The device
RLAPI void InitAudioDevice(void);
RLAPI void CloseAudioDevice(void);
RLAPI bool IsAudioDeviceReady(void);
RLAPI void SetMasterVolume(float volume);
RLAPI float GetMasterVolume(void);

// Waves hold samples for editing; sounds hold them ready to play. A `fileType` is an extension, such as ".wav".
RLAPI Wave LoadWave(const char *fileName);
RLAPI Wave LoadWaveFromMemory(const char *fileType, const unsigned char *fileData, int dataSize);
RLAPI bool IsWaveValid(Wave wave);
RLAPI Sound LoadSound(const char *fileName);
RLAPI Sound LoadSoundFromWave(Wave wave);
RLAPI Sound LoadSoundAlias(Sound source);  // shares the samples, so that both can play at once
RLAPI bool IsSoundValid(Sound sound);
RLAPI void UpdateSound(Sound sound, const void *data, int sampleCount);  // stereo floats; the count is of frames
RLAPI void UnloadWave(Wave wave);
RLAPI void UnloadSound(Sound sound);
RLAPI void UnloadSoundAlias(Sound alias);
RLAPI bool ExportWave(Wave wave, const char *fileName);        // the extension picks the format
RLAPI bool ExportWaveAsCode(Wave wave, const char *fileName);  // a C header

// Playing sounds
RLAPI void PlaySound(Sound sound);  // from the start
RLAPI void StopSound(Sound sound);
RLAPI void PauseSound(Sound sound);
RLAPI void ResumeSound(Sound sound);
RLAPI bool IsSoundPlaying(Sound sound);
RLAPI void SetSoundVolume(Sound sound, float volume);
RLAPI void SetSoundPitch(Sound sound, float pitch);
RLAPI void SetSoundPan(Sound sound, float pan);

// Editing waves
RLAPI Wave WaveCopy(Wave wave);
RLAPI void WaveCrop(Wave *wave, int initFrame, int finalFrame);
RLAPI void WaveFormat(Wave *wave, int sampleRate, int sampleSize, int channels);  // converts
RLAPI float *LoadWaveSamples(Wave wave);                                          // interleaved, from -1 to 1
RLAPI void UnloadWaveSamples(float *samples);

// Music, decoded as it plays. Times are in seconds.
RLAPI Music LoadMusicStream(const char *fileName);
// The data must outlive the music.
RLAPI Music LoadMusicStreamFromMemory(const char *fileType, const unsigned char *data, int dataSize);
RLAPI bool IsMusicValid(Music music);
RLAPI void UnloadMusicStream(Music music);
RLAPI void PlayMusicStream(Music music);
RLAPI bool IsMusicStreamPlaying(Music music);
RLAPI void UpdateMusicStream(Music music);  // call it every frame
RLAPI void StopMusicStream(Music music);
RLAPI void PauseMusicStream(Music music);
RLAPI void ResumeMusicStream(Music music);
RLAPI void SeekMusicStream(Music music, float position);
RLAPI void SetMusicVolume(Music music, float volume);
RLAPI void SetMusicPitch(Music music, float pitch);
RLAPI void SetMusicPan(Music music, float pan);
RLAPI float GetMusicTimeLength(Music music);
RLAPI float GetMusicTimePlayed(Music music);

// Streams of your own samples
RLAPI AudioStream LoadAudioStream(unsigned int sampleRate, unsigned int sampleSize, unsigned int channels);
RLAPI bool IsAudioStreamValid(AudioStream stream);
RLAPI void UnloadAudioStream(AudioStream stream);
RLAPI void UpdateAudioStream(AudioStream stream, const void *data, int frameCount);
RLAPI bool IsAudioStreamProcessed(AudioStream stream);  // it has room for another update
RLAPI void PlayAudioStream(AudioStream stream);
RLAPI void PauseAudioStream(AudioStream stream);
RLAPI void ResumeAudioStream(AudioStream stream);
RLAPI bool IsAudioStreamPlaying(AudioStream stream);
RLAPI void StopAudioStream(AudioStream stream);
RLAPI void SetAudioStreamVolume(AudioStream stream, float volume);
RLAPI void SetAudioStreamPitch(AudioStream stream, float pitch);
RLAPI void SetAudioStreamPan(AudioStream stream, float pan);
RLAPI void SetAudioStreamBufferSizeDefault(int size);  // frames, for streams loaded later

// Callbacks, which run on the audio thread. Processors change stereo floats in place.
RLAPI void SetAudioStreamCallback(AudioStream stream, AudioCallback callback);  // supplies the samples
RLAPI void AttachAudioStreamProcessor(AudioStream stream, AudioCallback processor);
RLAPI void DetachAudioStreamProcessor(AudioStream stream, AudioCallback processor);
RLAPI void AttachAudioMixedProcessor(AudioCallback processor);  // after all is mixed
RLAPI void DetachAudioMixedProcessor(AudioCallback processor);
