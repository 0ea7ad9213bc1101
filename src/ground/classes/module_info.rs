//! Reads the main class and the service providers from a `module-info.class` (JVMS 4.7.25, 4.7.27).

use cafebabe::attributes::AttributeData;

/// Real ones have a few hundred bytes. The limit bounds how deep `cafebabe` recurses.
pub const MAX_MODULE_INFO_BYTES: u64 = 32 << 10;

/// All names are internal ones.
#[derive(Default)]
pub struct ModuleInfo {
    pub main_class: Option<String>,
    /// Each service with one of its providers.
    pub provides: Vec<(String, String)>,
}

impl ModuleInfo {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut info = Self::default();
        for attribute in cafebabe::parse_class(bytes).map_err(|it| it.to_string())?.attributes {
            match attribute.data {
                AttributeData::ModuleMainClass(name) => info.main_class = Some(name.into()),
                AttributeData::Module(module) => {
                    for entry in module.provides {
                        let service = || entry.service_interface_name.to_string();
                        let providers = entry.provides_with.iter();
                        info.provides.extend(providers.map(|it| (service(), it.to_string())));
                    }
                }
                _ => {}
            }
        }
        Ok(info)
    }
}
