"""What an ability's lines say of its use, put into the usual words before any of them is read."""
