package model.java.lang;

import model.jprecheck.Model;

/** What a run chooses once, when it first asks. */
final class Platform {
  private Platform() {}

  static final String LINE_SEPARATOR = Model.anyBoolean() ? "\n" : "\r\n";
}
