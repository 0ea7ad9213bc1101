package jprecheck.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What the project says about one module: its classes, dependencies, sources and release. */
final class ModuleLayout {
  /** The releases that jprecheck covers. */
  private static final String KNOWN_RELEASE = "(1\\.)?[89]|[12][0-9]";

  private final MavenProject project;
  private final MavenSession session;
  private final boolean includesTests;

  ModuleLayout(MavenProject project, MavenSession session, boolean includesTests) {
    this.project = project;
    this.session = session;
    this.includesTests = includesTests;
  }

  /** Test classes go first, as when the tests run. */
  List<File> classFolders() {
    String tests = includesTests ? project.getBuild().getTestOutputDirectory() : null;
    return folders(Stream.of(tests, project.getBuild().getOutputDirectory()));
  }

  boolean hasSources() {
    List<File> folders = folders(project.getCompileSourceRoots().stream());
    return !project.getPackaging().equals("pom") && folders.stream().anyMatch(ModuleLayout::holdsJava);
  }

  private static boolean holdsJava(File file) {
    File[] inside = file.listFiles();
    if (inside != null) {
      return Stream.of(inside).anyMatch(ModuleLayout::holdsJava);
    }
    // A file such as package-info.java need not give a class.
    return file.getName().matches("[^-]*\\.java");
  }

  List<File> dependencies() {
    Stream<File> files = artifacts().map(Artifact::getFile);
    return files.filter(file -> file != null && file.exists()).collect(Collectors.toList());
  }

  /** Those of the modules that it depends on too, so that they count as the team's own code. */
  List<File> sourceFolders() {
    List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
    if (includesTests) {
      roots.addAll(project.getTestCompileSourceRoots());
    }
    for (MavenProject other : session.getProjects()) {
      if (artifacts().anyMatch(artifact -> isBuiltBy(artifact, other))) {
        roots.addAll(other.getCompileSourceRoots());
      }
    }
    return folders(roots.stream());
  }

  private static boolean isBuiltBy(Artifact artifact, MavenProject module) {
    return artifact.getGroupId().equals(module.getGroupId())
        && artifact.getArtifactId().equals(module.getArtifactId())
        && artifact.getBaseVersion().equals(module.getVersion())
        && !artifact.hasClassifier();
  }

  private Stream<Artifact> artifacts() {
    return project.getArtifacts().stream()
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .filter(artifact -> includesTests || !Artifact.SCOPE_TEST.equals(artifact.getScope()));
  }

  Optional<String> release() {
    return compilerSetting("release", "maven.compiler.release")
        .or(() -> compilerSetting("target", "maven.compiler.target"))
        .filter(release -> release.matches(KNOWN_RELEASE));
  }

  Optional<String> encoding() {
    return compilerSetting("encoding", "project.build.sourceEncoding");
  }

  private Optional<String> compilerSetting(String element, String property) {
    return Optional.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin"))
        .map(Plugin::getConfiguration)
        .map(configuration -> ((Xpp3Dom) configuration).getChild(element))
        .map(Xpp3Dom::getValue)
        .or(() -> Optional.ofNullable(session.getUserProperties().getProperty(property)))
        .or(() -> Optional.ofNullable(project.getProperties().getProperty(property)))
        .map(String::strip)
        .filter(value -> !value.isEmpty() && !value.contains("${"));
  }

  /** The nearest jprecheck.toml, from the module up to the root. */
  Optional<File> configuration() {
    return enclosingFolders().stream().map(it -> new File(it, "jprecheck.toml")).filter(File::exists).findFirst();
  }

  /** The paths in the reports start here. */
  File root() {
    List<File> folders = enclosingFolders();
    return folders.get(folders.size() - 1);
  }

  /** The module's folder, then those of the parents and of the build's first project that hold it. */
  private List<File> enclosingFolders() {
    List<File> folders = new ArrayList<>(List.of(project.getBasedir()));
    Stream<MavenProject> parents = Stream.iterate(project.getParent(), Objects::nonNull, MavenProject::getParent);
    Stream.concat(parents, Stream.ofNullable(session.getTopLevelProject()))
        .map(MavenProject::getBasedir)
        .filter(folder -> folder != null && folders.get(folders.size() - 1).toPath().startsWith(folder.toPath()))
        .forEachOrdered(folders::add);
    return folders;
  }

  private static List<File> folders(Stream<String> paths) {
    Stream<File> files = paths.filter(Objects::nonNull).distinct().map(File::new);
    return files.filter(File::isDirectory).collect(Collectors.toList());
  }
}
