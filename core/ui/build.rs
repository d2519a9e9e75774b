//! Compiles each catalogue in `words/`, so that no Fluent parser is needed at run time.
//!
//! Each English message becomes a struct with a field for each of its values, which `say!` fills in.
//! The compiler then refuses a message or a value that is missing, and warns of a message left unused.
//! Each catalogue becomes a text that `src/words/catalogue.rs` describes and reads.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const FOLDER: &str = "words";
/// Messages whose names begin like this are for the hosts, which are other crates.
const FOR_HOSTS: [&str; 2] = ["console_", "page_"];
/// These have a meaning in a compiled catalogue.
const RESERVED: [char; 4] = ['{', '}', '|', '\t'];

type Message = (String, Pattern<String>);

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let output =
        PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder for generated code"));
    let write = |file: &Path, text: String| {
        fs::write(output.join(file), text).expect("that folder can be written to")
    };
    let english = read(&Path::new(FOLDER).join("en.ftl"));
    write("messages.rs".as_ref(), english.iter().enumerate().map(message_struct).collect());
    for file in fs::read_dir(FOLDER).expect("the catalogues have a folder").flatten() {
        if file.path().extension().is_some_and(|extension| extension == "ftl") {
            let name = PathBuf::from(file.file_name());
            let whole = compile(&file.path(), &english);
            write(&name.with_extension("page.txt"), for_the_page(&whole, &english));
            write(&name.with_extension("txt"), whole);
        }
    }
}

fn read(path: &Path) -> Vec<Message> {
    let source =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source.to_owned()).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        panic!("{}:{line}: {}", path.display(), errors[0])
    });
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    resource.body.into_iter().filter_map(message).collect()
}

fn message_struct((number, (name, pattern)): (usize, &Message)) -> String {
    let values = values_in(pattern);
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

/// Fails unless the catalogue has just the `english` messages, each with the values that those show.
fn compile(path: &Path, english: &[Message]) -> String {
    let (messages, file) = (read(path), path.display());
    let mut text = edition(english);
    for (name, original) in english {
        let found = messages.iter().find(|message| message.0 == *name);
        let (_, pattern) = found.unwrap_or_else(|| panic!("{file} lacks {name}"));
        let (values, used) = (values_in(original), values_in(pattern));
        assert!(used.is_subset(&values), "{file}: {name} has only the values {values:?}");
        let shown = shown_values(original);
        assert!(used.is_superset(&shown), "{file}: {name} needs the values {shown:?}");
        text += &format!("\n{}", line(pattern, &values));
    }
    assert_eq!(
        messages.len(),
        english.len(),
        "{file} has a message twice, or one that English lacks"
    );
    text + "\n"
}

/// The page has no use for the console's messages. Their lines stay, as a message is found by its line.
fn for_the_page(compiled: &str, english: &[Message]) -> String {
    let mut lines: Vec<&str> = compiled.lines().collect();
    for (line, (name, _)) in lines[1..].iter_mut().zip(english) {
        if name.starts_with("console_") {
            *line = "";
        }
    }
    lines.join("\n") + "\n"
}

/// Changes with the messages and their values, so that a page can refuse another release's catalogue.
fn edition(english: &[Message]) -> String {
    let outline: String =
        english.iter().map(|(name, pattern)| format!("{name}{:?}", values_in(pattern))).collect();
    let sum =
        outline.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("Compiled from core/ui/words. Edition {sum}.")
}

/// The names of a pattern's values. Their alphabetical order numbers them, whatever the language.
fn values_in(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let mut values = shown_values(pattern);
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression: Expression::Select { selector, variants } } =
            element
        {
            values.insert(value_name(selector));
            values.extend(variants.iter().flat_map(|variant| values_in(&variant.value)));
        }
    }
    values
}

/// Those that are shown whichever way its choices go.
fn shown_values(pattern: &Pattern<String>) -> BTreeSet<&str> {
    let shown = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression: Expression::Inline(value) } => {
            Some(value_name(value))
        }
        _ => None,
    });
    shown.collect()
}

fn value_name(expression: &InlineExpression<String>) -> &str {
    match expression {
        InlineExpression::VariableReference { id } => &id.name,
        other => panic!("a message may hold text, values and choices, but not {other:?}"),
    }
}

fn line(pattern: &Pattern<String>, values: &BTreeSet<&str>) -> String {
    let number = |value| values.range(..value_name(value)).count();
    let mut line = String::new();
    for element in &pattern.elements {
        line += &match element {
            PatternElement::TextElement { value } => {
                assert!(!value.contains(RESERVED), "{value:?} has one of {RESERVED:?}");
                value.replace('\n', "\t")
            }
            PatternElement::Placeable { expression: Expression::Inline(value) } => {
                format!("{{{}}}", number(value))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                format!("{{{}{}}}", number(selector), cases(variants, values))
            }
        };
    }
    line
}

/// The cases of a choice, with the default one last.
fn cases(variants: &[Variant<String>], values: &BTreeSet<&str>) -> String {
    let mut variants = Vec::from_iter(variants);
    variants.sort_by_key(|variant| variant.default);
    let case = |variant: &&Variant<String>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            &variant.key;
        let text = line(&variant.value, values);
        assert!(!text.contains('|'), "a choice may not hold another, as {text:?} does");
        format!("|{key}={text}")
    };
    variants.iter().map(case).collect()
}
