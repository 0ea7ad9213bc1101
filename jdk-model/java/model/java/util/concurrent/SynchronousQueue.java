package model.java.util.concurrent;

import model.java.util.*;

public class SynchronousQueue {
  SharedQueue all;

  private SynchronousQueue(int unused) {}
}
