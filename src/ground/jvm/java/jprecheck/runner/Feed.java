package jprecheck.runner;

/** The arguments of one run and the values that it draws. */
interface Feed {
  String[] args();

  /** How many values the run may draw before it is cut off. */
  int drawLimit();

  boolean nextBoolean();

  long nextInteger(long min, long max);

  double nextDouble();

  String nextString();
}
