package model.java.util.stream;

import java.util.function.*;
import model.java.lang.Crew;
import model.java.util.*;
import model.jprecheck.*;

/** A stream of {@code double}. */
public abstract class DoublePipeline extends Stage implements DoubleStream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional $Box $T $Supplier $get:
  //#   DoublePipeline DoubleStream double DoublePredicate DoubleConsumer DoubleUnaryOperator DoubleBinaryOperator applyAsDouble OptionalDouble Double Double DoubleSupplier getAsDouble
  //# include Operations

  //# include Parallel
  //# include NumberOperations
  //# end

  //# for $name $Mapper $apply $Stream $Target $Self:
  //#   mapToObj DoubleFunction apply Stream Pipeline DoublePipeline
  //#   mapToInt DoubleToIntFunction applyAsInt IntStream IntPipeline DoublePipeline
  //#   mapToLong DoubleToLongFunction applyAsLong LongStream LongPipeline DoublePipeline
  //#   map DoubleUnaryOperator applyAsDouble DoubleStream DoublePipeline DoublePipeline
  //# include Mapping

  //# end
  //# for $name $Stream $Target $Self $Mapper: flatMap DoubleStream DoublePipeline DoublePipeline DoubleFunction
  //# include Flattening
  //# end
  public double sum() { return summaryStatistics().getSum(); }

  public OptionalDouble average() {
    DoubleSummaryStatistics summary = summaryStatistics();
    return summary.getCount() > 0 ? OptionalDouble.of(summary.getAverage()) : OptionalDouble.empty();
  }
}
