package jprecheck.runner;

import java.io.DataInputStream;
import java.io.IOException;

/** One turn of a schedule. interleaving.rs says what it means, and request.rs writes it. */
final class Turn {
  enum Until { BEFORE, ENTRY, WAITING, END, EXIT }

  final Until until;
  final int task;
  /** The instruction or the entry at which it ends, and how often the task comes there. */
  final String site;
  final int visits;
  /** In a task's first turn, the entry of its method and its rank. Otherwise null. */
  final String beginning;
  final int rank;

  Turn(String[] texts, DataInputStream numbers) throws IOException {
    until = Until.valueOf(texts[0]);
    task = numbers.readInt();
    site = site(texts[1], numbers.readInt());
    visits = numbers.readInt();
    beginning = texts[2].isEmpty() ? null : site(texts[2], -1);
    rank = numbers.readInt();
  }

  /** The method is written as {@code a.B.c()V}. The offset -1 stands for its entry. */
  static String site(String method, int offset) {
    return method + "@" + offset;
  }
}
