// Boils an array down to one number that changes with any of its values and with their order.
#pragma once

double digest_floats(const float *values, int count);
double digest_indices(const unsigned short *indices, int count);
