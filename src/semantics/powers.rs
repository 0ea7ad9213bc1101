//! What a JDK method without a model may do to a program, besides calling the overrides of the objects
//! that it is given.
//!
//! The JDK was compiled without the program, so it names only its own types (Ali and Lhoták,
//! "Averroes", ECOOP 2013). It reaches further only by reflection, by service lookup and on other
//! threads. `ROWS` says which of its parts do so; a part that no row names may do all of it.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Powers: u32 {
        /// Runs its callbacks on other threads, at any later time.
        const THREADS = 1;
        /// Replaces `System.in`, `System.out` or `System.err`.
        const STREAMS = 1 << 1;
        /// Creates the program's subclasses of JDK types that are meant to be found by name.
        const PLUGINS = 1 << 2;
        /// Creates the providers of any service, the program's own services too.
        const SERVICES = 1 << 3;
        /// Initializes any class.
        const LOADS = 1 << 4;
        /// Calls constructors without parameters.
        const CREATES = 1 << 5;
        /// Calls any constructor.
        const CONSTRUCTS = 1 << 6;
        /// Calls the methods that have been looked up.
        const CALLS = 1 << 7;
        /// Reads the fields that have been looked up.
        const READS = 1 << 8;
        /// Writes the fields that have been looked up.
        const WRITES = 1 << 9;
        /// Looks up methods whose names are not known.
        const ANY_METHOD = 1 << 10;
        /// Looks up fields whose names are not known.
        const ANY_FIELD = 1 << 11;
        /// Reads private fields and calls private constructors, as `setAccessible` allows.
        const PRYING = 1 << 12;
        /// Uses the private members of its caller's nest.
        const NESTMATE = 1 << 13;
        /// Uses all members of serializable classes, and makes instances without a constructor.
        const SERIALIZES = 1 << 14;
        /// Implements the program's interfaces.
        const IMPLEMENTS = 1 << 15;
        /// Extends the program's classes.
        const EXTENDS = 1 << 16;
        /// Calls the entry method again.
        const REENTERS = 1 << 17;
        /// Fetches the constants of any enum.
        const ENUMS = 1 << 18;
        /// Changes the system properties that the JDK itself sets or reads.
        const PROPERTIES = 1 << 19;
        /// Installs a security manager or a network factory, which modelled methods would call.
        const HOOKS = 1 << 20;
        /// Turns assertions on or off for some classes.
        const ASSERTIONS = 1 << 21;
        /// Throws `ThreadDeath` in another thread.
        const STOPS = 1 << 22;
        /// Adds a handler, filter or bundle to a logger, or changes how logging is configured.
        const LOGGING = 1 << 23;
        /// Sets the context class loader of a thread.
        const CONTEXT_LOADER = 1 << 24;
    }
}

impl Powers {
    const CALM: Self = Self::empty();
    pub const FRAMEWORK: Self = Self::THREADS.union(Self::PLUGINS);
    const FIELDS: Self = Self::READS.union(Self::WRITES).union(Self::PRYING);

    const PRIVILEGED: Self = Self::PRYING.union(Self::NESTMATE).union(Self::SERIALIZES);
    /// What every proof assumes not to happen, unless the program is seen to do it.
    const RULED_OUT: Self = Self::HOOKS.union(Self::ASSERTIONS);
    /// It creates a class whose name it is given, and only then looks at its type.
    pub const BY_NAME: Self = Self::PLUGINS.union(Self::LOADS).union(Self::CREATES);
    /// The JDK takes the names of classes to create from its properties.
    const CONFIGURES: Self = Self::PROPERTIES.union(Self::BY_NAME).union(Self::LOGGING);
    const HOOKED: Self = Self::HOOKS.union(Self::THREADS);

    /// Code that was compiled with the program, and leaves its entry and its streams alone.
    pub const PEER: Self = Self::MISSING.difference(Self::STREAMS).difference(Self::REENTERS);
    /// Code of which nothing is known but that it keeps the access rules.
    pub const MISSING: Self = Self::all().difference(Self::PRIVILEGED).difference(Self::RULED_OUT);
    /// Reflection on anything, the JDK's own methods too. It defines no classes but proxies.
    pub const REFLECTION: Self = Self::MISSING.difference(Self::EXTENDS).union(Self::PRYING);

    /// Adds what follows from calling the JDK by reflection. `names` are the methods looked up.
    pub fn closed<'a>(mut self, names: impl Iterator<Item = &'a str>) -> Self {
        if self.contains(Self::CALLS) {
            for name in names {
                let rows = ROWS.iter().filter(|row| !row.1.is_empty() && name.starts_with(row.1));
                self = rows.fold(self | Self::FRAMEWORK, |all, row| all | row.2);
                self |= of_jdk_method("java/lang/Object", name);
                if lookup("java/lang/Class", name).is_some() {
                    self |= Self::ANY_METHOD | Self::ANY_FIELD;
                }
            }
        }
        // Code that keeps the access rules has its own, narrower bound.
        let is_unbounded = !self.contains(Self::PEER)
            && (self.contains(Self::CALLS | Self::ANY_METHOD)
                || self.contains(Self::LOADS) && self.intersects(Self::CALLS | Self::CONSTRUCTS));
        if is_unbounded { self | Self::REFLECTION } else { self }
    }
}

use Powers as P;

/// The start of a class's name, the start of a method's name, and the powers. The first match counts.
const ROWS: &[(&str, &str, Powers)] = &[
    ("java/lang/Class", "forName", P::LOADS),
    ("java/lang/Class", "newInstance", P::CREATES.union(P::PRYING)),
    ("java/lang/ClassLoader", "loadClass", P::LOADS),
    ("java/lang/ClassLoader", "findSystemClass", P::LOADS),
    ("java/lang/ClassLoader", "define", P::MISSING),
    ("java/security/SecureClassLoader", "define", P::MISSING),
    ("java/net/URLClassLoader", "<init>", P::MISSING),
    ("java/net/URLClassLoader", "newInstance", P::MISSING),
    ("java/lang/ClassLoader", "setDefaultAssertion", P::ASSERTIONS),
    ("java/lang/ClassLoader", "setPackageAssertion", P::ASSERTIONS),
    ("java/lang/ClassLoader", "setClassAssertion", P::ASSERTIONS),
    ("java/lang/ClassLoader", "clearAssertion", P::ASSERTIONS),
    ("java/lang/Class", "getEnumConstants", P::ENUMS),
    ("java/lang/Enum", "valueOf", P::ENUMS),
    ("java/util/Enum", "allOf", P::ENUMS),
    ("java/util/Enum", "noneOf", P::ENUMS),
    ("java/util/EnumMap", "<init>", P::ENUMS),
    ("java/lang/System", "setProperties", P::CONFIGURES),
    ("java/lang/System", "setProperty", P::CONFIGURES),
    ("java/lang/System", "getProperties", P::CONFIGURES),
    ("java/lang/System", "clearProperty", P::PROPERTIES),
    ("java/lang/System", "setSecurityManager", P::HOOKED),
    ("java/net/URL", "setURLStreamHandlerFactory", P::HOOKED),
    ("java/net/URLConnection", "setContentHandlerFactory", P::HOOKED),
    ("java/net/Socket", "setSocketImplFactory", P::HOOKED),
    ("java/net/ServerSocket", "setSocketFactory", P::HOOKED),
    ("java/net/ProxySelector", "setDefault", P::HOOKED),
    ("java/net/ResponseCache", "setDefault", P::HOOKED),
    ("java/net/CookieHandler", "setDefault", P::HOOKED),
    ("java/net/Authenticator", "setDefault", P::HOOKED),
    ("java/sql/DriverManager", "registerDriver", P::FRAMEWORK.union(P::IMPLEMENTS)),
    ("java/lang/Module", "getResource", P::CALM),
    ("java/lang/ModuleLayer", "", P::MISSING),
    ("java/lang/System", "setOut", P::STREAMS),
    ("java/lang/System", "setErr", P::STREAMS),
    ("java/lang/System", "setIn", P::STREAMS),
    ("java/lang/System", "loadLibrary", P::MISSING),
    ("java/lang/System", "load", P::MISSING),
    ("java/lang/System", "getLogger", P::FRAMEWORK),
    ("java/lang/Runtime", "load", P::MISSING),
    ("java/lang/Runtime", "addShutdownHook", P::THREADS),
    ("java/lang/Process", "onExit", P::THREADS),
    ("java/lang/InheritableThreadLocal", "", P::THREADS),
    ("java/lang/Thread$Builder", "", P::THREADS),
    ("java/lang/Thread", "setContextClassLoader", P::CONTEXT_LOADER),
    ("java/lang/Thread", "stop", P::STOPS),
    ("java/lang/Thread", "start", P::THREADS),
    ("java/lang/Thread", "setDefaultUncaught", P::THREADS),
    ("java/lang/Thread", "setUncaught", P::THREADS),
    ("java/lang/ref/Cleaner", "", P::THREADS),
    ("java/lang/reflect/Method", "invoke", P::CALLS.union(P::REENTERS)),
    ("java/lang/reflect/Constructor", "newInstance", P::CONSTRUCTS.union(P::PRYING)),
    ("java/lang/reflect/Field", "getName", P::CALM),
    ("java/lang/reflect/Field", "getType", P::CALM),
    ("java/lang/reflect/Field", "getModifiers", P::CALM),
    ("java/lang/reflect/Field", "getDeclaringClass", P::CALM),
    ("java/lang/reflect/Field", "setAccessible", P::CALM),
    ("java/lang/reflect/Field", "get", P::READS.union(P::PRYING)),
    ("java/lang/reflect/Field", "set", P::WRITES),
    ("java/lang/reflect/Proxy", "", P::IMPLEMENTS.union(P::ANY_METHOD).union(P::LOADS)),
    ("java/lang/invoke/MethodHandles$Lookup", "define", P::MISSING.union(P::NESTMATE)),
    ("java/lang/invoke/", "", P::REFLECTION.union(P::NESTMATE)),
    ("java/lang/management/", "", P::FRAMEWORK),
    ("java/lang/instrument/", "", P::MISSING),
    ("java/lang/foreign/", "", P::REFLECTION),
    ("java/lang/runtime/", "", P::REFLECTION),
    ("java/lang/constant/", "", P::REFLECTION),
    ("java/lang/", "", P::CALM),
    ("java/io/ObjectInput", "", P::REFLECTION.union(P::SERIALIZES)),
    ("java/io/ObjectOutput", "", P::REFLECTION.union(P::SERIALIZES)),
    ("java/io/ObjectStreamClass", "", P::LOADS),
    ("java/io/", "", P::CALM),
    ("java/util/ServiceLoader", "", P::SERVICES),
    ("java/util/ResourceBundle", "getBundle", P::PLUGINS),
    ("java/util/ResourceBundle$Control", "", P::PLUGINS),
    ("java/util/Timer", "", P::THREADS),
    ("java/util/TimeZone", "setDefault", P::HOOKS),
    ("java/util/stream/StreamSupport", "", P::THREADS),
    ("java/util/stream/Gatherers", "", P::THREADS),
    (
        "java/util/concurrent/atomic/",
        "newUpdater",
        P::FIELDS.union(P::ANY_FIELD).union(P::NESTMATE),
    ),
    ("java/util/concurrent/atomic/", "", P::CALM),
    ("java/util/concurrent/locks/", "", P::CALM),
    ("java/util/concurrent/TimeUnit", "", P::CALM),
    ("java/util/concurrent/ThreadLocalRandom", "", P::CALM),
    ("java/util/concurrent/CopyOnWrite", "", P::CALM),
    ("java/util/concurrent/CountDownLatch", "", P::CALM),
    ("java/util/concurrent/CyclicBarrier", "", P::CALM),
    ("java/util/concurrent/Semaphore", "", P::CALM),
    ("java/util/concurrent/ArrayBlockingQueue", "", P::CALM),
    ("java/util/concurrent/LinkedBlocking", "", P::CALM),
    ("java/util/concurrent/PriorityBlockingQueue", "", P::CALM),
    ("java/util/concurrent/SynchronousQueue", "", P::CALM),
    ("java/util/concurrent/ConcurrentHashMap", "forEach", P::THREADS),
    ("java/util/concurrent/ConcurrentHashMap", "reduce", P::THREADS),
    ("java/util/concurrent/ConcurrentHashMap", "search", P::THREADS),
    ("java/util/concurrent/Concurrent", "", P::CALM),
    ("java/util/concurrent/", "", P::THREADS),
    ("java/util/logging/LogManager", "", P::BY_NAME.union(P::THREADS).union(P::LOGGING)),
    ("java/util/logging/", "", P::FRAMEWORK.union(P::LOGGING)),
    ("java/util/prefs/", "", P::FRAMEWORK),
    ("java/util/spi/ToolProvider", "", P::MISSING),
    ("java/util/", "", P::CALM),
    ("java/math/", "", P::CALM),
    ("java/text/", "", P::CALM),
    ("java/time/", "", P::CALM),
    ("java/nio/channels/Asynchronous", "", P::THREADS),
    ("java/nio/channels/spi/Asynchronous", "", P::THREADS),
    ("java/nio/", "", P::CALM),
    ("java/net/http/", "", P::FRAMEWORK),
    ("java/net/", "", P::CALM),
    ("java/security/SignedObject", "", P::REFLECTION.union(P::SERIALIZES)),
    ("java/security/Provider", "", P::BY_NAME.union(P::CONSTRUCTS)),
    ("java/security/Security", "insertProvider", P::HOOKS),
    ("java/security/Security", "addProvider", P::HOOKS),
    ("java/security/Security", "removeProvider", P::HOOKS),
    ("java/security/Security", "setProperty", P::HOOKS.union(P::BY_NAME)),
    ("java/security/", "", P::CALM),
    ("javax/crypto/SealedObject", "", P::REFLECTION.union(P::SERIALIZES)),
    ("javax/crypto/", "", P::PLUGINS),
    ("java/sql/", "", P::FRAMEWORK),
    ("java/awt/datatransfer/", "", P::REFLECTION.union(P::SERIALIZES)),
    ("java/awt/dnd/", "", P::REFLECTION.union(P::SERIALIZES)),
    ("java/awt/", "", P::FRAMEWORK),
    ("javax/net/", "", P::FRAMEWORK),
    ("javax/imageio/", "", P::FRAMEWORK),
    ("javax/sound/", "", P::FRAMEWORK),
    // A style sheet may call any Java method.
    ("javax/xml/transform/Transformer", "", P::REFLECTION),
    ("javax/xml/transform/Templates", "", P::REFLECTION),
    ("javax/xml/transform/sax/", "", P::REFLECTION),
    ("javax/xml/bind/", "", P::REFLECTION),
    ("javax/xml/ws/", "", P::REFLECTION),
    ("javax/xml/", "newInstance", P::BY_NAME),
    ("javax/xml/", "newNSInstance", P::BY_NAME),
    ("javax/xml/", "newFactory", P::BY_NAME),
    ("org/xml/sax/helpers/XMLReaderFactory", "", P::BY_NAME),
    ("org/xml/sax/helpers/ParserFactory", "", P::BY_NAME),
    ("org/w3c/dom/bootstrap/", "", P::BY_NAME),
    ("javax/xml/", "", P::PLUGINS),
    ("org/xml/", "", P::PLUGINS),
    ("org/w3c/", "", P::PLUGINS),
    ("javax/tools/", "", P::MISSING),
    ("org/slf4j/", "", P::MISSING),
    ("org/apache/", "", P::MISSING),
    ("jprecheck/", "", P::CALM),
    ("[", "", P::CALM),
];

/// Names are internal ones. An empty `method` asks what any use of the class may do.
pub fn of_jdk_method(class: &str, method: &str) -> Powers {
    let row = ROWS.iter().find(|row| class.starts_with(row.0) && method.starts_with(row.1));
    let mut powers = row.map_or(P::REFLECTION | P::SERIALIZES, |row| row.2);
    if method.starts_with("parallel") {
        powers |= P::THREADS;
    }
    // An annotation is a proxy, and its values initialize enums.
    if class.starts_with("java/lang/")
        && (method.contains("Annotation") || method == "getDefaultValue")
    {
        powers |= P::IMPLEMENTS | P::LOADS | P::ENUMS;
    }
    powers
}

/// The powers under which the model of a method no longer holds.
pub fn voiding(class: &str, method: &str) -> Powers {
    match (class, method) {
        ("java/lang/Thread", "currentThread" | "<init>") | ("java/lang/ThreadLocal", _) => {
            P::THREADS
        }
        // Their models take a wait to last for ever.
        _ if class.starts_with("java/util/concurrent/") && class.contains("Blocking") => P::THREADS,
        // Code that can do this can also register a driver.
        ("java/sql/DriverManager", _) => P::HOOKS | P::IMPLEMENTS,
        ("java/lang/System", "getProperty") => P::PROPERTIES | P::HOOKS,
        ("java/lang/System", "getenv" | "exit" | "setIn" | "setOut" | "setErr") => P::HOOKS,
        ("java/lang/Class", _) if method.starts_with("getDeclared") => P::HOOKS,
        (_, "setAccessible") | ("java/util/Defaults", "zone") => P::HOOKS,
        ("java/security/AccessController", _) => P::HOOKS,
        _ if class.starts_with("java/util/concurrent/locks/") => P::THREADS,
        // Another thread may put a reference into a queue that this one sees as empty.
        ("java/lang/ref/ReferenceQueue", _) => P::THREADS,
        ("java/util/logging/Logs", "start" | "write" | "isEnabled" | "reconfigure") => {
            P::LOGGING | P::STREAMS | P::HOOKS
        }
        ("java/lang/Thread", "getContextClassLoader") => P::CONTEXT_LOADER | P::THREADS | P::HOOKS,
        // Code that can do this can also define a class with a loader of the program.
        ("java/lang/Class", "getClassLoader" | "getResource" | "getResourceAsStream") => {
            P::EXTENDS | P::IMPLEMENTS | P::HOOKS
        }
        ("java/util/ResourceBundle", "getBundle") => P::PLUGINS | P::EXTENDS | P::HOOKS,
        (
            "java/lang/System",
            "getSecurityManager" | "setProperty" | "clearProperty" | "console",
        )
        | ("java/lang/Runtime" | "java/lang/ClassLoader" | "java/util/zip/ZipFile", _)
        | ("java/io/RandomAccessFile" | "java/nio/channels/FileChannel", _) => P::HOOKS,
        _ if class.starts_with("java/nio/file/") => P::HOOKS,
        ("java/util/logging/Logger", _) => P::LOGGING | P::HOOKS,
        ("java/security/MessageDigest" | "javax/crypto/Mac", "getInstance")
        | ("java/security/SecureRandom", _)
        | ("java/util/UUID", "randomUUID" | "nameUUIDFromBytes") => P::HOOKS,
        ("java/io/PrintStream" | "java/io/PrintWriter" | "java/util/Scanner", "<init>") => P::HOOKS,
        _ if ["java/io/File", "java/net/", "java/sql/"].iter().any(|it| class.starts_with(it)) => {
            P::HOOKS
        }
        _ => P::empty(),
    }
}

/// Whether the JDK may create a program's subclass of this class of its own, given only its name.
pub fn is_plugin_type(class: &str) -> bool {
    class == "java/util/ResourceBundle" || of_jdk_method(class, "").contains(P::PLUGINS)
}

/// What a reflective lookup finds.
pub enum Lookup {
    /// The members whose name is the first argument, or else these powers.
    Named(Powers),
    Unnamed(Powers),
}

pub fn lookup(class: &str, method: &str) -> Option<Lookup> {
    Some(match (class.strip_prefix("java/lang/")?, method) {
        ("Class", "getMethod" | "getDeclaredMethod") => Lookup::Named(P::ANY_METHOD),
        ("Class", "getField" | "getDeclaredField") => Lookup::Named(P::ANY_FIELD),
        ("Class", "getMethods" | "getDeclaredMethods" | "getEnclosingMethod")
        | ("reflect/RecordComponent", "getAccessor")
        | ("reflect/TypeVariable", "getGenericDeclaration") => Lookup::Unnamed(P::ANY_METHOD),
        ("Class", "getFields" | "getDeclaredFields") => Lookup::Unnamed(P::ANY_FIELD),
        _ => return None,
    })
}
