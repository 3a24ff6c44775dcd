// The drivers of laptops with two GPUs give the faster one to a program that exports these.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
// NOLINTEND(readability-identifier-naming)
