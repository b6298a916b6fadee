"""From the bytes of an official document to its statements. Nothing here touches the network."""
