//! The program's code that the JDK finds through `META-INF/services`, and calls unseen.
//!
//! The JDK model knows nothing of providers. So a modelled method that may consult a service is open
//! if the class path has a provider of it. A provider of any other service costs no proof.

use super::Program;
use crate::ground::ir::MethodId;
use crate::linking::{Linked, Origin, open, source_name};

const CHARSETS: &[&str] = &["java/nio/charset/spi/CharsetProvider"];
const BUNDLE_CONTROLS: &[&str] = &["java/util/spi/ResourceBundleControlProvider"];
const DRIVERS: &[&str] = &["java/sql/Driver"];
const URL_HANDLERS: &[&str] = &["java/net/spi/URLStreamHandlerProvider"];
const RESOLVERS: &[&str] =
    &["java/net/spi/InetAddressResolverProvider", "sun/net/spi/nameservice/NameServiceDescriptor"];
const SECURITY: &[&str] = &["java/security/Provider"];
const LOGGERS: &[&str] = &["java/lang/System$LoggerFinder"];
/// These count where `java.locale.providers` names `SPI`, which is part of the arbitrary locale.
const NUMBER_FORMATS: &[&str] =
    &["java/text/spi/DecimalFormatSymbolsProvider", "java/text/spi/NumberFormatProvider"];
const DATE_FORMATS: &[&str] = &[
    "java/text/spi/DateFormatSymbolsProvider",
    "java/util/spi/CalendarDataProvider",
    "java/util/spi/TimeZoneNameProvider",
];
const LOCALE_DATA: &[&str] = &[
    "java/text/spi/CollatorProvider",
    "java/text/spi/DateFormatProvider",
    "java/util/spi/CalendarNameProvider",
    "java/util/spi/CurrencyNameProvider",
    "java/util/spi/LocaleNameProvider",
];
const ZONE_RULES: &[&str] = &["java/time/zone/ZoneRulesProvider"];
const WORD_BREAKS: &[&str] = &["java/text/spi/BreakIteratorProvider"];

/// A class of the JDK model, a method's name or `None` for all of them, and the services that a
/// real JDK may consult there. A helper of the model stands for the JDK methods that call it.
pub(super) const CONSULTED: &[(&str, Option<&str>, &[&str])] = &[
    ("jprecheck/Text", Some("requireCharset"), CHARSETS),
    ("java/nio/charset/KnownCharset", Some("hasOther"), CHARSETS),
    ("java/sql/DriverManager", None, DRIVERS),
    ("java/security/MessageDigest", Some("getInstance"), SECURITY),
    ("java/security/SecureRandom", None, SECURITY),
    ("java/util/UUID", Some("versioned"), SECURITY),
    ("java/net/URL", Some("<init>"), URL_HANDLERS),
    ("java/net/InetAddress", None, RESOLVERS),
    ("java/util/ResourceBundle", Some("getBundle"), BUNDLE_CONTROLS),
    ("java/net/Socket", Some("<init>"), RESOLVERS),
    // From JDK 21 on, an exit is logged.
    ("java/lang/System", Some("exit"), LOGGERS),
    ("java/lang/System", Some("getLogger"), LOGGERS),
    ("java/util/logging/Logs", Some("write"), NUMBER_FORMATS),
    ("java/util/logging/Logs", Some("write"), DATE_FORMATS),
    ("java/util/Scanner", Some("<init>"), NUMBER_FORMATS),
    ("jprecheck/Formats", Some("decimal"), NUMBER_FORMATS),
    ("jprecheck/Formats", Some("floating"), NUMBER_FORMATS),
    ("jprecheck/Formats", Some("print"), NUMBER_FORMATS),
    ("jprecheck/Formats", Some("print"), DATE_FORMATS),
    ("jprecheck/TimeFormats", Some("convert"), NUMBER_FORMATS),
    ("jprecheck/TimeFormats", Some("convert"), DATE_FORMATS),
    ("jprecheck/Formats", Some("unknown"), NUMBER_FORMATS),
    ("jprecheck/Formats", Some("unknown"), DATE_FORMATS),
    ("java/util/Conventions", Some("of"), NUMBER_FORMATS),
    ("java/util/Conventions", Some("of"), DATE_FORMATS),
    ("java/util/Conventions", Some("of"), LOCALE_DATA),
    ("java/time/ZoneRegion", Some("<init>"), ZONE_RULES),
    // A capital sigma has its own lower case at the end of a word.
    ("java/lang/String", Some("toLowerCase"), WORD_BREAKS),
];

impl Program {
    /// The internal names of the services that a real JDK may consult in this method.
    pub fn consulted_services(&self, id: MethodId) -> impl Iterator<Item = &'static str> {
        let method = self.method(id);
        let rows = CONSULTED.iter().filter(move |(class, name, _)| {
            method.origin == Origin::Library
                && *class == &*self.class(method.class).name
                && name.is_none_or(|name| name == &*method.name)
        });
        rows.flat_map(|(_, _, services)| services.iter().copied())
    }

    /// Refuses a method that may call one of the program's providers.
    pub(super) fn check_no_provider_runs(&self, id: MethodId) -> Linked<()> {
        let method = self.method(id);
        let is_granted = || {
            self.library().assumes(&self.class(method.class).name, &method.name, &method.descriptor)
        };
        for service in self.consulted_services(id).filter(|_| !is_granted()) {
            if let Some(provider) = self.providers(service)?.first() {
                let [provider, service] = [provider, service].map(source_name);
                return open(format!(
                    "the JDK may call {provider} here, which the class path registers as a provider \
                     of {service}"
                ));
            }
        }
        Ok(())
    }
}
