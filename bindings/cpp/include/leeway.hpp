// Leeway for C++17: copyable values around the handles in leeway.h, whose comments give the rules.
//
// Nothing here throws or needs RTTI. A refused call changes nothing, reports to the error handler
// and returns false, zero or an empty result.
#ifndef LEEWAY_HPP
#define LEEWAY_HPP

#if __cplusplus < 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG < 201703L)
#error "leeway.hpp needs C++17 or later. leeway.h works with any C++."
#endif

#include "leeway/arc.hpp"
#include "leeway/button.hpp"
#include "leeway/flag.hpp"
#include "leeway/jump.hpp"
#include "leeway/moves.hpp"
#include "leeway/tuner.hpp"

#endif
