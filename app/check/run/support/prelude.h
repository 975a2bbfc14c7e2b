/* Comes before each student's source. AddressSanitizer has its own functions of these names, which
 * would win over the shim's. */
#pragma redefine_extname fopen dewdrop_fopen
#pragma redefine_extname time dewdrop_time
#pragma redefine_extname clock_gettime dewdrop_clock_gettime
