# Script: writes the shader file INPUT to OUTPUT as the initialiser of a char array, less comments and indentation.
file(READ ${INPUT} text)
string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
string(REGEX REPLACE "\n[ \n]+" "\n" text "${text}")
string(HEX "${text}" hex)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "${bytes}0\n")
