// raylib's Begin and End pairs, but for BeginDrawing and EndDrawing.
#pragma once

void modes_reset(void);
// Ends the modes that the last frame left open and that would spoil this one.
void modes_end_forgotten(void);
