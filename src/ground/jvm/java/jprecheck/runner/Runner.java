package jprecheck.runner;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Performs the runs of a request file, which request.rs writes, and logs their outcomes.
 *
 * <p>Each line of the log is the number of a run and its outcome so far. The runner leaves early
 * when the JVM is no longer clean, and its caller starts another for the remaining runs.
 */
public final class Runner {
  private static final int MAX_PARKED_THREADS = 500;

  private final DataInputStream request;
  private final OutputStream log;
  private int parkedThreads;

  private Runner(String requestFile, String logFile) throws IOException {
    request = new DataInputStream(new BufferedInputStream(new FileInputStream(requestFile)));
    log = new FileOutputStream(logFile);
  }

  public static void main(String[] args) {
    PrintStream errors = System.err;
    int status = 0;
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> Run.current().exit()));
      Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> Run.uncaught(thrown));
      new Runner(args[0], args[1]).performAll();
    } catch (Throwable failure) {
      failure.printStackTrace(errors);
      status = 1;
    }
    Runtime.getRuntime().halt(status);
  }

  private void performAll() throws IOException, InterruptedException {
    long millisPerRun = request.readLong();
    String stopAt = readText();
    for (int number = 0; request.readBoolean(); number++) {
      int threadsBefore = Thread.activeCount();
      URL[] classPath = readClassPath();
      String entryClass = readText();
      String entryMethod = readText();
      String prefix = number + " ";
      try (ProgramLoader loader = new ProgramLoader(classPath, request.readBoolean())) {
        Run run = new Run(loader, entryClass, entryMethod, readFeed(), json -> write(prefix + json));
        discardOutput();
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(readText().getBytes())));
        Choices.give(readTexts());
        loader.conductor = readSchedule();
        if (!run.execute(millisPerRun) || run.violates(stopAt)) {
          return;
        }
        parkedThreads += run.isParked() ? 1 : 0;
        // A thread that the program left behind would draw the next run's values.
        boolean leftThreads = Thread.activeCount() > threadsBefore + (run.isParked() ? 1 : 0);
        if (leftThreads || parkedThreads > MAX_PARKED_THREADS) {
          return;
        }
      }
    }
  }

  private static void discardOutput() {
    PrintStream nowhere =
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int ignored) {}
            });
    System.setOut(nowhere);
    System.setErr(nowhere);
  }

  private void write(String line) {
    try {
      log.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException failure) {
      // The program's thread may be the writer, and must not see an exception that is ours.
      Runtime.getRuntime().halt(1);
    }
  }

  private URL[] readClassPath() throws IOException {
    String[] paths = readTexts();
    URL[] urls = new URL[paths.length];
    for (int i = 0; i < paths.length; i++) {
      urls[i] = new File(paths[i]).toURI().toURL();
    }
    return urls;
  }

  private Conductor readSchedule() throws IOException {
    List<Turn> turns = new ArrayList<>();
    while (request.readBoolean()) {
      turns.add(new Turn(readTexts(), request));
    }
    return turns.isEmpty() ? null : new Conductor(turns);
  }

  private Feed readFeed() throws IOException {
    if (request.readBoolean()) {
      return new RandomFeed(request.readLong());
    }
    return new GivenFeed(readTexts(), readTexts(), readText());
  }

  private String[] readTexts() throws IOException {
    String[] texts = new String[request.readInt()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = readText();
    }
    return texts;
  }

  private String readText() throws IOException {
    char[] units = new char[request.readInt()];
    for (int i = 0; i < units.length; i++) {
      units[i] = request.readChar();
    }
    return new String(units);
  }
}
