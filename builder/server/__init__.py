"""What stands round the app on a computer: the socket, the keys, the cookies and the printing process."""
