/* Moved: include this instead. */
#include "generate/styles/series.h"
