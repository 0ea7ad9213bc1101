// A class that the library initializes may have been initialized before the call.
// twin fails: LoadedByName.share: the library initializes Plugin
// twin throws: LoadedByName.share(); LoadedByName.parts = 0; LoadedByName.share();
import org.jprecheck.Verify;

class Plugin {
  static { LoadedByName.parts = 2; }
}

class LoadedByName {
  static int parts;

  @Verify static int share() throws ClassNotFoundException {
    parts = 2; // twin: Class.forName("Plugin");
    return 8 / parts;
  }
}
