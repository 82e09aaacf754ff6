#include "toolchain/symbols.h"

#include <elf.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "support/errors.h"

namespace grader {

std::vector<std::string> undefined_symbols(const fs::path& built) {
    const std::string bytes = read_file(built);
    const auto read_at = [&]<typename Record>(std::uint64_t offset, Record record) {
        if (offset > bytes.size() || bytes.size() - offset < sizeof record)
            throw Fault("{} is cut short", built.string());
        std::memcpy(&record, bytes.data() + offset, sizeof record);
        return record;
    };
    const Elf64_Ehdr file = read_at(0, Elf64_Ehdr());
    const auto section = [&](std::uint64_t index) {
        return read_at(file.e_shoff + index * sizeof(Elf64_Shdr), Elf64_Shdr());
    };
    std::vector<std::string> names;
    // A number of sections that is too large for the file's header stands in the first section's.
    const std::uint64_t sections = file.e_shnum != 0 ? file.e_shnum : section(0).sh_size;
    const Elf64_Word wanted = file.e_type == ET_REL ? SHT_SYMTAB : SHT_DYNSYM;
    for (std::uint64_t index = 0; index < sections; ++index) {
        const Elf64_Shdr table = section(index);
        for (std::uint64_t at = 0; table.sh_type == wanted && at < table.sh_size; at += sizeof(Elf64_Sym)) {
            const Elf64_Sym symbol = read_at(table.sh_offset + at, Elf64_Sym());
            if (symbol.st_shndx == SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) == STB_GLOBAL &&
                ELF64_ST_TYPE(symbol.st_info) != STT_TLS)
                names.emplace_back(&bytes.at(section(table.sh_link).sh_offset + symbol.st_name));
        }
    }
    return names;
}

bool may_need_libgcc(const fs::path& object) {
    return std::ranges::any_of(undefined_symbols(object), [](const std::string& name) {
        constexpr std::array of_others = {"__asan_", "__assert_", "__cxa_", "__dso_", "__gxx_", "__ubsan_"};
        return name.starts_with("__") &&
               std::ranges::none_of(of_others, [&](const char* start) { return name.starts_with(start); });
    });
}

}  // namespace grader
