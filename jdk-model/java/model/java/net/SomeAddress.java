package model.java.net;

import model.jprecheck.SharedIdentity;

/** An address of either version of the protocol. */
@SharedIdentity
final class SomeAddress extends InetAddress {}
