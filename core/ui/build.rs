//! Compiles the catalogue, `words/en.ftl`, into Rust, so that no parser is needed at run time.
//!
//! Each message becomes a struct with a field for each of its values, which `say!` fills in. The
//! compiler then refuses a message or a value that is missing, and warns of a message left unused.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const CATALOGUE: &str = "words/en.ftl";
/// Messages whose names begin like this are for the hosts, which are other crates.
const FOR_HOSTS: [&str; 2] = ["console_", "page_"];

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let source = fs::read_to_string(CATALOGUE).expect("the catalogue is UTF-8 text");
    let resource = fluent_syntax::parser::parse(&*source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        panic!("{CATALOGUE}:{line}: {}", errors[0])
    });
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });

    let (mut structs, mut table) = (String::new(), String::new());
    for (number, message) in messages.enumerate() {
        let name = message.id.name;
        let pattern = message.value.as_ref().unwrap_or_else(|| panic!("{name} has no text"));
        let values = Vec::from_iter(values_in(pattern));
        structs += &message_struct(name, number, &values);
        table += &format!("{},\n", pieces(pattern, &values));
    }
    let folder = env::var_os("OUT_DIR").expect("cargo names a folder for generated code");
    for (file, code) in [("messages.rs", structs), ("english.rs", format!("&[{table}]"))] {
        fs::write(Path::new(&folder).join(file), code).expect("that folder can be written to");
    }
}

fn message_struct(name: &str, number: usize, values: &[&str]) -> String {
    let is_for_hosts = FOR_HOSTS.iter().any(|prefix| name.starts_with(prefix));
    let reach = if is_for_hosts { "pub" } else { "pub(crate)" };
    let lifetime = if values.is_empty() { "" } else { "<'a>" };
    let fields: String =
        values.iter().map(|value| format!("{reach} {value}: &'a dyn Words,")).collect();
    let in_order: String = values.iter().map(|value| format!("self.{value},")).collect();
    format!(
        "{reach} struct {name}{lifetime} {{ {fields} }}
        impl{lifetime} {name}{lifetime} {{
            {reach} fn say(self) -> String {{ render({number}, &[{in_order}]) }}
        }}\n"
    )
}

/// The names of a pattern's values. Their alphabetical order numbers them, whatever the language.
fn values_in<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut values = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(value) => values.extend([value_name(value)]),
            Expression::Select { selector, variants } => {
                values.insert(value_name(selector));
                values.extend(variants.iter().flat_map(|variant| values_in(&variant.value)));
            }
        }
    }
    values
}

fn value_name<'a>(expression: &InlineExpression<&'a str>) -> &'a str {
    match expression {
        InlineExpression::VariableReference { id } => id.name,
        other => panic!("a message may hold text, values and choices, but not {other:?}"),
    }
}

/// The pattern as a Rust expression of the type `&[Piece]`.
fn pieces(pattern: &Pattern<&str>, values: &[&str]) -> String {
    let number = |value| values.partition_point(|&name| name < value_name(value));
    let mut code = String::new();
    for element in &pattern.elements {
        code += &match element {
            PatternElement::TextElement { value }
            | PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => format!("Piece::Text({value:?}),"),
            PatternElement::Placeable { expression: Expression::Inline(value) } => {
                format!("Piece::Value({}),", number(value))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                format!("Piece::Choice({}, &[{}]),", number(selector), cases(variants, values))
            }
        };
    }
    format!("&[{code}]")
}

/// The cases of a choice, with the default one last.
fn cases(variants: &[Variant<&str>], values: &[&str]) -> String {
    let mut variants = Vec::from_iter(variants);
    variants.sort_by_key(|variant| variant.default);
    let case = |variant: &&Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        format!("({key:?}, {}),", pieces(&variant.value, values))
    };
    variants.iter().map(case).collect()
}
