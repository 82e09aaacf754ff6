#include <gmock/gmock.h>
#include <sys/stat.h>

#include <cstdlib>

#include "support/text.h"
#include "toolchain/cache.h"

namespace grader {
namespace {

class OwnCache : public testing::Test {
protected:
    OwnCache() { setenv("XDG_CACHE_HOME", home_.path().c_str(), 1); }
    ~OwnCache() override { setenv("XDG_CACHE_HOME", BINARY_DIR "/test-cache", 1); }

    fs::path fetch(Cache&& cache) { return fetch(cache); }
    fs::path fetch(Cache& cache) {
        return cache.file({"thing"}, [&](const fs::path& draft) {
            write_file(draft, "sound");
            ++made_;
        });
    }

    ScratchFolder home_;
    int made_ = 0;
};

TEST_F(OwnCache, MakesAFileOnce) {
    fetch(Cache());
    EXPECT_EQ(read_file(fetch(Cache())), "sound");
    EXPECT_EQ(made_, 1);
}

TEST_F(OwnCache, MakesADamagedFileAgain) {
    const std::vector<std::function<void(const fs::path&)>> mishaps = {
        [](const fs::path& file) { write_file(file, "sounD"); },
        [](const fs::path& file) { write_file(file, ""); },
        [](const fs::path& file) { chmod(file.c_str(), 0644); },
        [](const fs::path& file) {
            fs::remove(file);
            fs::create_directory(file);
        },
        [](const fs::path& file) { write_file(file.string() + ".sum", "?"); }};
    for (const auto& mishap : mishaps) {
        mishap(fetch(Cache()));
        EXPECT_EQ(read_file(fetch(Cache())), "sound");
    }
    EXPECT_EQ(made_, 1 + std::ssize(mishaps));
}

TEST_F(OwnCache, DoesWorkAgainIfAFileWasDamagedWhileInUse) {
    Cache cache;
    const std::string text = cache.memo({"verdict"}, [&] {
        const fs::path file = fetch(cache);
        if (made_ == 1) write_file(file, "damaged");
        return Memo{read_file(file)};
    });
    EXPECT_EQ(text, "sound");
}

TEST_F(OwnCache, NoticesDecayThatLeavesALargeFilesSizeAndTimeAlone) {
    const auto fetch_large = [](Cache& cache) {
        return cache.file({"large"},
                          [](const fs::path& draft) { write_file(draft, std::string(2 << 20, 'a')); });
    };
    Cache first;
    const fs::path file = fetch_large(first);
    const auto written = fs::last_write_time(file);
    write_file(file, std::string(2 << 20, 'b'));
    fs::last_write_time(file, written);

    Cache second;
    const std::string read = second.memo({"reading"}, [&] {
        const std::string start = read_file(fetch_large(second)).substr(0, 1);
        return Memo{.text = start, .shows_failure = start != "a"};
    });
    EXPECT_EQ(read, "a");
}

TEST_F(OwnCache, KeepsATextByAllItsInputsIfItIsRepeatable) {
    Cache cache;
    const auto counted = [&](const CacheKey& key, bool is_repeatable) {
        return cache.memo(key, [&] { return Memo{std::to_string(++made_), is_repeatable}; });
    };
    EXPECT_EQ(counted({"count", {"ab", "c"}}, /*is_repeatable=*/false), "1");
    EXPECT_EQ(counted({"count", {"ab", "c"}}, /*is_repeatable=*/true), "2");
    EXPECT_EQ(counted({"count", {"ab", "c"}}, /*is_repeatable=*/true), "2");
    EXPECT_EQ(counted({"count", {"a", "bc"}}, /*is_repeatable=*/true), "3");
}

TEST_F(OwnCache, ForgetsADamagedText) {
    Cache cache;
    cache.remember({"verdict"}, "marks: 3");
    EXPECT_EQ(cache.recall({"verdict"}), "marks: 3");
    const fs::path file = files_below(cache.root()).at(0);
    write_file(file, replaced(read_file(file), "marks: 3", "marks: 2"));
    EXPECT_EQ(cache.recall({"verdict"}), std::nullopt);
}

}  // namespace
}  // namespace grader
