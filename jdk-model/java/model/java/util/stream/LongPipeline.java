package model.java.util.stream;

import java.util.function.*;
import model.java.lang.Crew;
import model.java.util.*;
import model.jprecheck.*;

/** A stream of {@code long}. */
public abstract class LongPipeline extends Stage implements LongStream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional $Box $T $Supplier $get:
  //#   LongPipeline LongStream long LongPredicate LongConsumer LongUnaryOperator LongBinaryOperator applyAsLong OptionalLong Long Long LongSupplier getAsLong
  //# include Operations

  //# include Parallel
  //# include NumberOperations
  //# include WholeOperations
  //# end

  //# for $name $Mapper $apply $Stream $Target $Self:
  //#   mapToObj LongFunction apply Stream Pipeline LongPipeline
  //#   mapToInt LongToIntFunction applyAsInt IntStream IntPipeline LongPipeline
  //#   map LongUnaryOperator applyAsLong LongStream LongPipeline LongPipeline
  //#   mapToDouble LongToDoubleFunction applyAsDouble DoubleStream DoublePipeline LongPipeline
  //# include Mapping

  //# end
  //# for $name $Stream $Target $Self $Mapper: flatMap LongStream LongPipeline LongPipeline LongFunction
  //# include Flattening
  //# end
}
