; The JVM passes an argument that is out of range for its type as it is.
; jvm: java.lang.ArrayIndexOutOfBoundsException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  sipush 1000
  invokestatic java/lang/Byte/valueOf(B)Ljava/lang/Byte;
  pop
  return
.end method
