#include "core/observe/clients/clients.h"
