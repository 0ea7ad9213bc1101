package jprecheck.maven;

import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Analyses the module from each of its main methods, and on request from each of its JUnit tests. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class CheckMojo extends AnalysisMojo {
  /** What fails the build: crashes, deductive (all that is not proven), or another of jprecheck's modes. */
  @Parameter(property = "jprecheck.checkMode", defaultValue = "crashes")
  private String checkMode;

  /** Whether JUnit tests are entries too. */
  @Parameter(property = "jprecheck.tests", defaultValue = "false")
  private boolean tests;

  /** For Maven to call. */
  public CheckMojo() {}

  @Override
  String goal() {
    return "check";
  }

  @Override
  List<String> options() {
    return List.of("--all-entries", "--check-mode=" + checkMode);
  }

  @Override
  boolean includesTests() {
    return tests;
  }

  @Override
  boolean isNothingToDo(String refusal) {
    return refusal.contains("no main method and no JUnit test");
  }
}
