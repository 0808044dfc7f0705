/* Moved: include this instead. */
#include "generate/styles/caption.h"
