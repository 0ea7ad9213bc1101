package model.java.util.concurrent.atomic;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import model.jprecheck.Model;
import model.jprecheck.Threads;

public class AtomicReference {
  //# for $Self $type $Unary $Binary $apply: AtomicReference Object UnaryOperator<Object> BinaryOperator<Object> apply
  //# include Cell
  //# include Updates
  //# end
}
