package model.java.util.concurrent;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class ArrayBlockingQueue extends AbstractQueue {
  public ArrayBlockingQueue(int capacity, boolean isFair) { this(capacity); }

  public ArrayBlockingQueue(int capacity) {
    Fail.ifOverriding(this, ArrayBlockingQueue.class);
    all = new SharedQueue(capacity);
  }

  //# include Queue
  //# include Blocking
}
