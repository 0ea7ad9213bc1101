package jprecheck.runner;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the program for one run, so that every run starts with uninitialized classes. */
final class ProgramLoader extends URLClassLoader {
  private final Set<String> defined = ConcurrentHashMap.newKeySet();
  /** Null unless the run has a schedule. */
  Conductor conductor;

  ProgramLoader(URL[] classPath, boolean assertionsEnabled) {
    super(classPath, ClassLoader.getSystemClassLoader().getParent());
    setDefaultAssertionStatus(assertionsEnabled);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> found = Choices.concern(name) || conductor != null ? defineChanged(name) : super.findClass(name);
    defined.add(name);
    return found;
  }

  private Class<?> defineChanged(String name) throws ClassNotFoundException {
    try {
      URLConnection source = findResource(name.replace('.', '/') + ".class").openConnection();
      byte[] file = new byte[source.getContentLength()];
      try (DataInputStream in = new DataInputStream(source.getInputStream())) {
        in.readFully(file);
      }
      file = Choices.concern(name) ? Choices.redirect(file) : file;
      file = conductor != null ? new Gates(name, file, conductor.sites).result() : file;
      return defineClass(name, file, 0, file.length);
    } catch (IOException | RuntimeException unreadable) {
      throw new ClassNotFoundException(name, unreadable);
    }
  }

  boolean owns(StackTraceElement frame) {
    return defined.contains(frame.getClassName());
  }
}
