# Eclipse Collections has annotations for OSGi's build tools, which are not there at run time.
-dontwarn aQute.bnd.annotation.**
-dontwarn org.osgi.annotation.**

# Its concurrent maps, which Graze does not use, name sun.misc.Unsafe.
-dontwarn org.eclipse.collections.impl.map.mutable.Concurrent**
