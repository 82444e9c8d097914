// A program that the build runs to generate TypeScript. With no argument it prints the module's
// type declarations. With any argument it prints facts.ts, the constants that TypeScript needs
// before the module has started.
#include <boost/core/type_name.hpp>
#include <boost/mp11/algorithm.hpp>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "core/issue.hpp"
#include "core/progress.hpp"
#include "wasm/reflection.hpp"

namespace sumsq::wasm {
namespace {

class Declarations {
 public:
  // Returns the TypeScript type for T. An optional field may be omitted from a request, but in a
  // reply it is always present, possibly as null.
  template <class T>
  std::string type_of(bool in_request) {
    if constexpr (std::is_void_v<T>) {
      return "undefined";
    } else if constexpr (std::is_same_v<T, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return "number";
    } else if constexpr (std::is_same_v<T, std::string>) {
      return "string";
    } else if constexpr (std::is_same_v<T, Bytes>) {
      return "Uint8Array";
    } else if constexpr (std::is_same_v<T, const Kind*>) {
      return kind_names();
    } else if constexpr (std::is_same_v<T, Figure>) {
      return "number | null";
    } else if constexpr (is_a<T, std::optional>) {
      return type_of<typename T::value_type>(in_request) + " | null";
    } else if constexpr (is_a<T, std::vector>) {
      return "Array<" + type_of<typename T::value_type>(in_request) + ">";
    } else if constexpr (is_a<T, std::variant>) {
      return union_of<T>();
    } else {
      return named<T>(in_request);
    }
  }

  void print() const {
    for (const auto& [name, body] : types_) {
      std::cout << "export type " << name << " = " << body << ";\n";
    }
  }

 private:
  std::string kind_names() {
    std::set<std::string> names;
    for (const Kind* kind : Kind::all()) names.emplace(kind->name);
    std::string& body = types_["Kind"];
    body.clear();
    for (const std::string& name : names) body += " | \"" + name + '"';
    return "Kind";
  }

  template <class Variant>
  std::string union_of() {
    std::string members;
    boost::mp11::mp_for_each<Variant>(
        [&]<class Member>(const Member&) { members += "\n  | " + fields_of<Member>(false); });
    std::string name = std::is_same_v<Variant, Issue> ? "Issue" : "Notice";
    types_[name] = members;
    return name;
  }

  template <class T>
  std::string named(bool in_request) {
    const std::string qualified = boost::core::type_name<T>();
    std::string name = qualified.substr(qualified.rfind(':') + 1);
    if (!types_.try_emplace(name).second) return name;
    std::string body;
    if constexpr (std::is_enum_v<T>) {
      boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
          [&](auto enumerator) { body += " | \"" + camel_case(enumerator.name) + '"'; });
    } else {
      body = fields_of<T>(in_request);
    }
    types_[name] = body;
    return name;
  }

  template <class T>
  std::string fields_of(bool in_request) {
    std::string fields = "{ ";
    std::string figures;
    if constexpr (Coded<T>) fields += "code: \"" + std::string(T::code) + "\"; ";
    boost::pfr::for_each_field_with_name(T{}, [&]<class Field>(auto name, const Field&) {
      const bool may_be_absent = in_request && is_a<Field, std::optional>;
      fields +=
          camel_case(name) + (may_be_absent ? "?: " : ": ") + type_of<Field>(in_request) + "; ";
      if constexpr (std::is_same_v<Field, Figure>) figures += " | \"" + camel_case(name) + '"';
    });
    if (!figures.empty()) {
      fields += "reasons: Partial<Record<" + figures + ", " + type_of<Reason>(false) + ">>; ";
    }
    return fields + "}";
  }

  std::map<std::string, std::string> types_;
};

void print_declarations() {
  Declarations declarations;
  std::cout << "export interface Operations {\n";
  const auto print = [&]<class Member>(const char* name, Member) {
    std::cout << "  " << name
              << ": { request: " << declarations.type_of<typename Signature<Member>::Request>(true)
              << "; reply: " << declarations.type_of<typename Signature<Member>::Reply>(false)
              << " };\n";
  };
  each_first_operation(print);
  each_later_operation(print);
  std::cout << "}\n";
  declarations.type_of<Issue>(false);
  declarations.type_of<Stage>(false);
  declarations.type_of<Rounded>(false);
  declarations.type_of<Sum>(false);
  declarations.print();
  std::cout << R"(export type Outcome<T> = { value: T } | { issue: Issue };
export interface Module {
  Workspace: new () => {
    ask<Name extends keyof Operations>(name: Name, request: Operations[Name]["request"]): Outcome<Operations[Name]["reply"]>;
    delete(): void;
  };
  listen(listener: (stage: Stage, share: number) => void): void;
  bytesInUse(): number;
}
export default function createModule(options: {
  instantiateWasm(imports: never, done: (instance: object, module: object) => void): void;
}): Promise<Module>;
)";
}

template <class Enum>
std::string literal(Enum value) {
  return '"' + camel_case(boost::describe::enum_to_string(value, "")) + '"';
}

void print_facts() {
  std::cout << R"(import type { Kind, Operations, Rounded, Sum } from "./core.js";
export const laterOperations: (keyof Operations)[] = [)";
  each_later_operation([](const char* name, auto) { std::cout << '"' << name << "\", "; });
  std::cout << "];\nexport const operationsWithoutTable: (keyof Operations)[] = [";
  each_later_operation([](const char* name, auto member) {
    if (std::is_pointer_v<decltype(member)>) std::cout << '"' << name << "\", ";
  });
  std::cout << "];\nexport const kinds: Record<Kind, { rounded: Rounded; sum?: Sum }> = {\n";
  for (const Kind* kind : Kind::all()) {
    std::cout << "  " << kind->name << ": { rounded: " << literal(kind->rounded)
              << (kind->sum ? ", sum: " + literal(*kind->sum) : "") << " },\n";
  }
  std::cout << "};\n";
}

}  // namespace
}  // namespace sumsq::wasm

int main(int count, char** /*arguments*/) {
  std::cout << "// Generated by wasm/declare.cpp.\n";
  if (count > 1) {
    sumsq::wasm::print_facts();
  } else {
    sumsq::wasm::print_declarations();
  }
}
