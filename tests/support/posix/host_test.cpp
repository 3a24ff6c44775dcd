// What clusters, containers and shells do to a process.

#include "platform/files.hpp"
#include "platform/posix/control_group.hpp"
#include "platform/signals.hpp"
#include "support/thread_pool.hpp"

#include "catch.hpp"
#include "temporary_folder.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <future>
#include <map>

namespace tessera {
namespace {

platform::ControlGroupLimits limits_in(const std::string& memberships,
                                       const std::map<std::string, std::string>& files) {
    const TemporaryFolder root;
    create_directories(root / "proc/self");
    std::ofstream{root / "proc/self/cgroup"} << memberships;
    for (const auto& [name, contents] : files) {
        const std::filesystem::path file = root / "sys/fs/cgroup" / name;
        create_directories(file.parent_path());
        std::ofstream{file} << contents << '\n';
    }
    return platform::control_group_limits(root.path());
}

} // namespace

TEST_CASE("the tightest limit of a control group and those above it counts") {
    const auto slurm = limits_in("0::/job_7/step_0\n", {{"job_7/memory.max", "4000000"},
                                                        {"job_7/cpu.max", "max 100000"},
                                                        {"job_7/step_0/memory.max", "max"},
                                                        {"job_7/step_0/cpu.max", "250000 100000"},
                                                        {"job_8/memory.max", "1"}});
    CHECK(slurm.memory == 4'000'000);
    CHECK(slurm.cores == 3);

    const auto docker =
        limits_in("4:memory:/docker/ab\n2:cpu,cpuacct:/docker/ab\n1:name=systemd:/\n",
                  {{"memory/memory.limit_in_bytes", "5000000"},
                   {"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                   {"cpu,cpuacct/cpu.cfs_period_us", "100000"}});
    CHECK(docker.memory == 5'000'000);
    CHECK(docker.cores == 1);

    const auto free = limits_in(
        "1:cpu:/\n0::/\n", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}});
    CHECK(free.memory == platform::ControlGroupLimits{}.memory);
    CHECK(free.cores == platform::ControlGroupLimits{}.cores);
}

#ifdef __linux__
TEST_CASE("a pool has no more threads than the cores that it may run on") {
    auto threads = std::async(std::launch::async, [] {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        return sched_setaffinity(0, sizeof one, &one) == 0 ? ThreadPool{}.threads() : 0;
    });
    CHECK(threads.get() == 1);
}
#endif

TEST_CASE("the state's lock can be had in the way that NFS takes it") {
    const TemporaryFolder folder;
    // A file gets the lowest descriptor that is free.
    const int descriptor = dup(STDOUT_FILENO);
    close(descriptor);
    const platform::FileLock lock{folder / "lock"};
    struct flock whole{};
    whole.l_type = F_WRLCK;
    CHECK(fcntl(descriptor, F_SETLK, &whole) == 0);
}

TEST_CASE("a hang-up interrupts, except under nohup") {
    const bool nohup = GENERATE(false, true);
    const auto inherited = nohup ? SIG_IGN : SIG_DFL;
    const auto original = std::signal(SIGHUP, inherited);
    {
        const platform::Interruption interruption{platform::Interruption::HangUp::interrupts};
        std::raise(SIGHUP);
        CHECK(platform::Interruption::requested() == !nohup);
    }
    CHECK(std::signal(SIGHUP, original) == inherited);
}

} // namespace tessera
