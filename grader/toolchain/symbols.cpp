#include "toolchain/symbols.h"

#include <elf.h>

#include <cstring>

#include "support/errors.h"

namespace grader {

std::vector<std::string> undefined_symbols(const fs::path& library) {
    const std::string bytes = read_file(library);
    const auto read_at = [&]<typename Record>(std::uint64_t offset, Record record) {
        if (offset > bytes.size() || bytes.size() - offset < sizeof record)
            throw Fault("{} is cut short", library.string());
        std::memcpy(&record, bytes.data() + offset, sizeof record);
        return record;
    };
    const Elf64_Ehdr file = read_at(0, Elf64_Ehdr());
    const auto section = [&](std::uint64_t index) {
        return read_at(file.e_shoff + index * sizeof(Elf64_Shdr), Elf64_Shdr());
    };
    std::vector<std::string> names;
    for (unsigned index = 0; index < file.e_shnum; ++index) {
        const Elf64_Shdr table = section(index);
        for (std::uint64_t at = 0; table.sh_type == SHT_DYNSYM && at < table.sh_size;
             at += sizeof(Elf64_Sym)) {
            const Elf64_Sym symbol = read_at(table.sh_offset + at, Elf64_Sym());
            if (symbol.st_shndx == SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) == STB_GLOBAL &&
                ELF64_ST_TYPE(symbol.st_info) != STT_TLS)
                names.emplace_back(&bytes.at(section(table.sh_link).sh_offset + symbol.st_name));
        }
    }
    return names;
}

}  // namespace grader
