package jprecheck.maven;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;

/** One finished run of the binary. It keeps to its own time limit. */
final class Execution {
  static final String HOW_TO_GET_IT = "To get jprecheck, unpack its release archive, or run `make build` in its "
      + "source. Then put the binary on the PATH, or name it with -Djprecheck.executable=FILE.";

  final int status;
  final String output;
  final String errors;

  private Execution(int status, String output, String errors) {
    this.status = status;
    this.output = output;
    this.errors = errors;
  }

  static Execution of(List<String> command, File folder) throws MojoExecutionException {
    try {
      // With the errors in a file, neither stream can block the other.
      Path errors = Files.createTempFile("jprecheck", ".txt");
      try {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder).redirectError(errors.toFile());
        // The compiler for sources, and the JVM for replays, are those of the build.
        builder.environment().putIfAbsent("JAVA_HOME", System.getProperty("java.home"));
        return await(start(builder), errors);
      } finally {
        Files.deleteIfExists(errors);
      }
    } catch (IOException failure) {
      throw new MojoExecutionException("Cannot read the output of jprecheck", failure);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("Interrupted", interruption);
    }
  }

  private static Process start(ProcessBuilder builder) throws MojoExecutionException {
    try {
      return builder.start();
    } catch (IOException failure) {
      throw new MojoExecutionException("Cannot start " + builder.command().get(0) + ". " + HOW_TO_GET_IT, failure);
    }
  }

  private static Execution await(Process process, Path errors) throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      int status = process.waitFor();
      return new Execution(status, output, new String(Files.readAllBytes(errors), StandardCharsets.UTF_8));
    } finally {
      process.destroy();
    }
  }
}
