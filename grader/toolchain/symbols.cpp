#include "toolchain/symbols.h"

#include <elf.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

class ElfFile {
public:
    explicit ElfFile(const fs::path& path)
        : path_(path), bytes_(read_file(path)), header_(read_at<Elf64_Ehdr>(0)) {
        // A number of sections that is too large for the file's header stands in the first section's.
        const std::uint64_t sections = header_.e_shnum != 0 ? header_.e_shnum : section(0).sh_size;
        const Elf64_Word wanted = header_.e_type == ET_REL ? SHT_SYMTAB : SHT_DYNSYM;
        for (std::uint64_t index = 0; index < sections; ++index) {
            if (section(index).sh_type == wanted) table_ = section(index);
        }
    }

    std::size_t symbol_count() const { return table_.sh_size / sizeof(Elf64_Sym); }
    Elf64_Sym symbol(std::size_t index) const { return read_at<Elf64_Sym>(place_of_symbol(index)); }
    std::string name_of(const Elf64_Sym& symbol) const {
        return &bytes_.at(section(table_.sh_link).sh_offset + symbol.st_name);
    }
    bool is_in_group(const Elf64_Sym& symbol) const {
        if (symbol.st_shndx >= SHN_LORESERVE) return ELF64_ST_BIND(symbol.st_info) == STB_WEAK;
        return (section(symbol.st_shndx).sh_flags & SHF_GROUP) != 0;
    }

    /// The table of names moves to the end of the file, where it can grow.
    std::string with_renamed(const std::set<std::string>& names, std::string_view suffix) const {
        std::string copy = bytes_;
        Elf64_Shdr strings = section(table_.sh_link);
        std::string text = bytes_.substr(strings.sh_offset, strings.sh_size);
        for (std::size_t index = 0; index < symbol_count(); ++index) {
            Elf64_Sym renamed = symbol(index);
            const std::string name = name_of(renamed);
            if (!names.contains(name)) continue;
            renamed.st_name = text.size();
            text += name + std::string(suffix) + '\0';
            std::memcpy(&copy.at(place_of_symbol(index)), &renamed, sizeof renamed);
        }
        strings.sh_offset = copy.size();
        strings.sh_size = text.size();
        std::memcpy(&copy.at(place_of_section(table_.sh_link)), &strings, sizeof strings);
        return copy + text;
    }

private:
    template <typename Record>
    Record read_at(std::uint64_t offset) const {
        Record record;
        if (offset > bytes_.size() || bytes_.size() - offset < sizeof record)
            throw Fault("{} is cut short", path_.string());
        std::memcpy(&record, bytes_.data() + offset, sizeof record);
        return record;
    }

    std::uint64_t place_of_section(std::uint64_t index) const {
        return header_.e_shoff + index * sizeof(Elf64_Shdr);
    }
    std::uint64_t place_of_symbol(std::uint64_t index) const {
        return table_.sh_offset + index * sizeof(Elf64_Sym);
    }
    Elf64_Shdr section(std::uint64_t index) const { return read_at<Elf64_Shdr>(place_of_section(index)); }

    fs::path path_;
    std::string bytes_;
    Elf64_Ehdr header_;
    Elf64_Shdr table_{};
};

}  // namespace

std::vector<std::string> undefined_symbols(const fs::path& built) {
    const ElfFile file(built);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < file.symbol_count(); ++index) {
        const Elf64_Sym symbol = file.symbol(index);
        if (symbol.st_shndx == SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) == STB_GLOBAL &&
            ELF64_ST_TYPE(symbol.st_info) != STT_TLS)
            names.push_back(file.name_of(symbol));
    }
    return names;
}

std::vector<DefinedSymbol> defined_symbols(const fs::path& built) {
    const ElfFile file(built);
    std::vector<DefinedSymbol> symbols;
    for (std::size_t index = 0; index < file.symbol_count(); ++index) {
        const Elf64_Sym symbol = file.symbol(index);
        if (symbol.st_shndx != SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) != STB_LOCAL)
            symbols.push_back(
                {file.name_of(symbol), file.is_in_group(symbol), symbol.st_shndx == SHN_COMMON});
    }
    return symbols;
}

std::string bare_name_of(const std::string& symbol) {
    std::string qualified;
    int depth = 0;
    for (const char letter : demangled(symbol)) {
        if (letter == '(' && depth == 0) break;
        if (letter == '<' || letter == '[') ++depth;
        if (depth == 0 && letter != '~') qualified += letter;
        if ((letter == '>' || letter == ']') && depth > 0) --depth;
    }
    return qualified.substr(qualified.find_last_of(": ") + 1);
}

void copy_with_renamed(const fs::path& object, const std::set<std::string>& symbols, std::string_view suffix,
                       const fs::path& copy) {
    write_file(copy, ElfFile(object).with_renamed(symbols, suffix));
}

bool may_need_libgcc(const fs::path& object) {
    return std::ranges::any_of(undefined_symbols(object), [](const std::string& name) {
        constexpr std::array of_others = {"__asan_", "__assert_", "__cxa_", "__dso_", "__gxx_", "__ubsan_"};
        return name.starts_with("__") &&
               std::ranges::none_of(of_others, [&](const char* start) { return name.starts_with(start); });
    });
}

}  // namespace grader
