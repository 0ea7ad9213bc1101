package model.java.util.concurrent.atomic;

import model.jprecheck.Model;
import model.jprecheck.Threads;

public class AtomicBoolean {
  //# for $Self $type: AtomicBoolean boolean
  //# include Cell
  //# end
}
