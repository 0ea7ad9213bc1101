package model.java.util.concurrent.atomic;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import model.java.util.*;
import model.jprecheck.*;

@Atomic
public class AtomicReferenceArray {
  //# for $Self $type $Unary $Binary $apply:
  //#   AtomicReferenceArray Object UnaryOperator<Object> BinaryOperator<Object> apply
  //# include Cells
  //# end
}
