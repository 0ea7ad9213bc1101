package jprecheck.runner;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the program for one run, so that every run starts with uninitialized classes. */
final class ProgramLoader extends URLClassLoader {
  private final Set<String> defined = ConcurrentHashMap.newKeySet();

  ProgramLoader(URL[] classPath, boolean assertionsEnabled) {
    super(classPath, ClassLoader.getSystemClassLoader().getParent());
    setDefaultAssertionStatus(assertionsEnabled);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> found = super.findClass(name);
    defined.add(name);
    return found;
  }

  boolean owns(StackTraceElement frame) {
    return defined.contains(frame.getClassName());
  }
}
