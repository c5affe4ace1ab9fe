"""The exhibits: the referee, random fills, the corner opening and Pick 15."""
