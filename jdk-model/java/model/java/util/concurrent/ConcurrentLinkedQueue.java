package model.java.util.concurrent;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;

public class ConcurrentLinkedQueue extends AbstractQueue {
  //# for $Self: ConcurrentLinkedQueue
  //# include Unbounded
  //# end
  //# include Queue
}
