package model.java.util.concurrent;

/** The result of a task. It exists only once the task has succeeded, so a proof knows its value then. */
class Outcome {
  final Object value;

  Outcome(Object value) { this.value = value; }
}
