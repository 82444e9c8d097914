// Converts the core's structs to and from plain JavaScript data, by reflection. The results are
// ordinary objects, so JavaScript never has to free them.
#pragma once

#include <emscripten/em_macros.h>
#include <emscripten/val.h>

#include <boost/mp11/algorithm.hpp>
#include <cmath>
#include <cstdint>

#include <optional>
#include <unordered_map>
#include <variant>
#include <vector>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "wasm/reflection.hpp"

namespace sumsq::wasm {

using emscripten::val;

// Returns a name as a camelCase JavaScript string, converting each name only once. `name` must be a
// constant, because the cache is keyed by its address and length.
[[gnu::noinline]] inline const val& key_of(std::string_view name) {
  static std::unordered_map<std::uint64_t, val> keys;
  const std::uint64_t address = reinterpret_cast<std::uintptr_t>(name.data());
  const auto [entry, is_new] = keys.try_emplace(address << 8U | name.size());
  if (is_new) entry->second = val(camel_case(name));
  return entry->second;
}

[[gnu::noinline]] inline void set_field(val& object, std::string_view name, const val& value) {
  object.set(key_of(name), value);
}

// Sets a numeric property in one call to JavaScript, where `val::set` needs three. NaN is stored as
// null. The function is defined in bindings.cpp.
extern "C" EM_IMPORT(set_number) void set_number(emscripten::EM_VAL object, emscripten::EM_VAL key,
                                                 double value);

template <class T>
val to_js(const T& value);

// Sets a property to a figure's value. An undefined figure becomes null, and the reason why it is
// undefined goes into `reasons` under the same name.
[[gnu::noinline]] inline void set_figure(val& object, val& reasons, std::string_view name,
                                         const Figure& figure) {
  const std::optional<Reason> reason = figure.reason();
  set_number(object.as_handle(), key_of(name).as_handle(),
             reason ? NAN : figure.value().to_double());
  if (reasons.isUndefined()) reasons = val::object();
  if (reason) set_field(reasons, name, to_js(*reason));
}

template <class T>
val struct_to_js(const T& record) {
  val object = val::object();
  val reasons;
  if constexpr (Coded<T>) set_field(object, "code", key_of(T::code));
  boost::pfr::for_each_field_with_name(record, [&]<class Field>(auto name, const Field& field) {
    if constexpr (std::is_same_v<Field, Figure>) {
      set_figure(object, reasons, name, field);
    } else {
      set_field(object, name, to_js(field));
    }
  });
  if (!reasons.isUndefined()) set_field(object, "reasons", reasons);
  return object;
}

template <class T>
val vector_to_js(const std::vector<T>& items) {
  if constexpr (std::is_arithmetic_v<T>) {
    return val::global("Array").call<val>(
        "from", val(emscripten::typed_memory_view(items.size(), items.data())));
  } else {
    val array = val::array();
    for (std::size_t i = 0; i < items.size(); ++i) array.set(i, to_js(items[i]));
    return array;
  }
}

template <class T>
val to_js(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return val(value);
  } else if constexpr (std::is_same_v<T, const Kind*>) {
    return key_of(value->name);
  } else if constexpr (std::is_enum_v<T>) {
    return key_of(boost::describe::enum_to_string(value, ""));
  } else if constexpr (is_a<T, std::optional>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (is_a<T, std::vector>) {
    return vector_to_js(value);
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit([](const auto& member) { return to_js(member); }, value);
  } else {
    return struct_to_js(value);
  }
}

inline Bytes bytes_from_js(const val& array) {
  const auto size = array["length"].as<double>();
  if (size > limits::text_bytes) {
    throw Refusal(issue::OverLimit{Limit::megabytes, limits::text_bytes >> 20U});
  }
  Bytes bytes;
  bytes.text.resize_and_overwrite(
      static_cast<std::size_t>(size), [&](char* data, std::size_t count) {
        val(emscripten::typed_memory_view(count, reinterpret_cast<std::uint8_t*>(data)))
            .call<void>("set", array);
        return count;
      });
  return bytes;
}

// Copies a JavaScript string with `TextEncoder`. Embind's own conversion goes one character at a
// time, which is too slow for a string that holds a whole table.
[[gnu::noinline]] inline std::string text_from_js(const val& text) {
  static const val encoder = val::global("TextEncoder").new_();
  return bytes_from_js(encoder.call<val>("encode", text)).text;
}

template <class T>
T from_js(const val& value) {
  T result{};
  if constexpr (std::is_arithmetic_v<T>) {
    result = value.as<T>();
  } else if constexpr (std::is_same_v<T, std::string>) {
    result = text_from_js(value);
  } else if constexpr (std::is_same_v<T, Bytes>) {
    result = bytes_from_js(value);
  } else if constexpr (std::is_same_v<T, const Kind*>) {
    result = Kind::called(value.as<std::string>());
  } else if constexpr (std::is_enum_v<T>) {
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&](auto enumerator) {
      if (value.strictlyEquals(key_of(enumerator.name))) result = enumerator.value;
    });
  } else if constexpr (is_a<T, std::optional>) {
    if (!value.isUndefined() && !value.isNull()) result = from_js<typename T::value_type>(value);
  } else if constexpr (is_a<T, std::vector>) {
    const auto size = value["length"].as<std::size_t>();
    for (std::size_t i = 0; i < size; ++i) {
      result.push_back(from_js<typename T::value_type>(value[i]));
    }
  } else {
    boost::pfr::for_each_field_with_name(result, [&]<class Field>(auto name, Field& field) {
      field = from_js<Field>(value[key_of(name)]);
    });
  }
  return result;
}

}  // namespace sumsq::wasm
