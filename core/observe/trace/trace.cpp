#include "core/observe/trace/trace.h"
