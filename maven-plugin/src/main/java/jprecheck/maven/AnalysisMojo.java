package jprecheck.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What both goals share: the command line for one module, and what its exit status means for the build. */
abstract class AnalysisMojo extends AbstractMojo {
  private static final int FOUND_ERROR = 1;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  /** The jprecheck binary: a path, or a name on the PATH. */
  @Parameter(property = "jprecheck.executable", defaultValue = "jprecheck")
  private String executable;

  /** The findings that do not fail the build. It is read if it exists. */
  @Parameter(property = "jprecheck.baseline", defaultValue = "${project.basedir}/jprecheck-baseline.txt")
  private File baseline;

  /** Records the findings of this build as the baseline. */
  @Parameter(property = "jprecheck.writeBaseline", defaultValue = "false")
  private boolean writeBaseline;

  /** The seconds that one goal may take for one module. */
  @Parameter(property = "jprecheck.timeout", defaultValue = "120")
  private int timeout;

  /** The JDK to prove for. The default is the release that the module is compiled for. */
  @Parameter(property = "jprecheck.jdk")
  private String jdk;

  /** Whether a finding of severity error fails the build. */
  @Parameter(property = "jprecheck.failOnError", defaultValue = "true")
  private boolean failOnError;

  /** Where the SARIF and HTML reports go. */
  @Parameter(property = "jprecheck.reports", defaultValue = "${project.build.directory}/jprecheck")
  private File reports;

  /** Skips the goal. */
  @Parameter(property = "jprecheck.skip", defaultValue = "false")
  private boolean skip;

  /** The subcommand, which is also the name of the goal and of its reports. */
  abstract String goal();

  /** The options that only this goal has. */
  abstract List<String> options();

  abstract boolean includesTests();

  /** Whether the refusal only says that the module has nothing for this goal. */
  abstract boolean isNothingToDo(String refusal);

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    ModuleLayout module = new ModuleLayout(project, session, includesTests());
    if (skip) {
      getLog().info("Skipped");
      return;
    }
    removeOldReports();
    if (module.classFolders().isEmpty()) {
      if (module.hasSources()) {
        throw new MojoExecutionException("The module is not compiled: run `mvn compile jprecheck:" + goal() + "`");
      }
      getLog().info("The module has no classes");
      return;
    }
    List<String> command = command(module);
    getLog().debug(String.join(" ", command));
    Execution run = Execution.of(command, module.root());
    if (run.status == 0 || run.status == FOUND_ERROR) {
      conclude(run);
    } else if (isNothingToDo(run.errors)) {
      getLog().info("The module has nothing for `" + goal() + "` to start from");
    } else {
      throw new MojoExecutionException("jprecheck ended with status " + run.status + ": " + run.errors.strip());
    }
  }

  private void conclude(Execution run) throws MojoExecutionException, MojoFailureException {
    run.errors.lines().forEach(getLog()::warn);
    // Another program of that name must not pass for a clean result.
    if (!report("sarif").isFile()) {
      throw new MojoExecutionException(executable + " wrote no report. " + Execution.HOW_TO_GET_IT);
    }
    boolean needsAttention = run.status == FOUND_ERROR || run.output.contains("[limit]");
    run.output.lines().forEach(needsAttention ? getLog()::warn : getLog()::info);
    getLog().info("Report: " + report("html"));
    if (run.status == FOUND_ERROR && failOnError) {
      throw new MojoFailureException("jprecheck " + goal() + " has findings that are not in the baseline: see above, "
          + "or " + report("html") + ". To accept them, run the build with -Djprecheck.writeBaseline");
    }
  }

  private List<String> command(ModuleLayout module) {
    List<String> words = new ArrayList<>(List.of(program(module), goal(), "--format=text", "--timeout=" + timeout));
    words.addAll(options());
    words.add(module.configuration().map(file -> "--config=" + file).orElse("--no-config"));
    String release = jdk != null ? jdk : module.release().orElse(null);
    if (release != null) {
      words.add("--jdk=" + release);
    }
    module.encoding().ifPresent(name -> words.add("--encoding=" + name));
    if (writeBaseline || baseline.exists()) {
      words.add((writeBaseline ? "--write-baseline=" : "--baseline=") + baseline);
    }
    words.add("--report=" + report("sarif"));
    words.add("--report=" + report("html"));
    module.dependencies().forEach(path -> words.add("--class-path=" + path));
    module.sourceFolders().forEach(path -> words.add("--source-path=" + path));
    module.classFolders().forEach(path -> words.add(path.toString()));
    return words;
  }

  /** A relative path starts at the root of the build, so that it is the same for all modules. */
  private String program(ModuleLayout module) {
    boolean isPath = executable.contains(File.separator);
    return isPath ? module.root().toPath().resolve(executable).toString() : executable;
  }

  private File report(String extension) {
    return new File(reports, goal() + "." + extension);
  }

  private void removeOldReports() throws MojoExecutionException {
    try {
      Files.deleteIfExists(report("sarif").toPath());
      Files.deleteIfExists(report("html").toPath());
    } catch (IOException failure) {
      throw new MojoExecutionException("Cannot remove the old reports in " + reports, failure);
    }
  }
}
