package model.jprecheck;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The JDK may cache instances, so two objects of this class in a model may be one in reality. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SharedIdentity {}
