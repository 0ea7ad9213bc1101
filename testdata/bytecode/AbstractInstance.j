; `new` names an abstract class.
; jvm: java.lang.InstantiationError
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  new java/lang/Number
  pop
  return
.end method
