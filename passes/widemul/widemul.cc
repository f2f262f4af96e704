#include "plugin/report.h"

extern const pass_description widemul_pass
    = { "widemul", "multi-limb products and sums as carry chains", nullptr,
        nullptr, 0 };
