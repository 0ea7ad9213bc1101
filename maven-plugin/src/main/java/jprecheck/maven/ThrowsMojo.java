package jprecheck.maven;

import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Finds what each public method of the module can throw, and fails on a confirmed exception that is not deliberate. */
@Mojo(name = "throws", defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class ThrowsMojo extends AnalysisMojo {
  /** For Maven to call. */
  public ThrowsMojo() {}

  @Override
  String goal() {
    return "throws";
  }

  @Override
  List<String> options() {
    return List.of();
  }

  @Override
  boolean includesTests() {
    return false;
  }

  /** In a build, one pattern of {@code only} serves all modules. */
  @Override
  boolean isNothingToDo(String refusal) {
    return refusal.contains("it holds no class") || refusal.contains("matches no public method");
  }
}
